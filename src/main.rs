//! The `loshu` binary: flags, the log, signals, and the server.

mod process;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand, value_parser};
use process::log::{Log, LogFormat};
use process::{allocator, open_files};
use tokio::net::{TcpListener, TcpSocket};

/// Exact, explained verdicts on sudokus, equation grids and magic squares, over HTTP
#[derive(Parser)]
#[command(
    version,
    after_help = "RUST_LOG filters the log. The default is info, which has a line for each request."
)]
struct Cli {
    /// The address to listen on; 0.0.0.0 is every interface
    #[arg(long, env = "LOSHU_HOST", default_value = "127.0.0.1", global = true)]
    host: String,

    // Kubernetes sets LOSHU_PORT to a URL for any Service named loshu.
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "PORT", default_value_t = 8080, global = true)]
    port: u16,

    #[command(flatten)]
    config: loshu::Config,

    /// How many connections may be open; further ones wait to be accepted
    #[arg(long, env = "LOSHU_MAX_CONNECTIONS", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20))]
    max_connections: u32,

    /// How long to wait for open requests after SIGTERM or SIGINT
    #[arg(long, env = "LOSHU_SHUTDOWN_TIMEOUT_MS", value_name = "MS", default_value_t = 8000)]
    shutdown_timeout_ms: u32,

    /// The form of the log, which goes to standard output
    #[arg(long, env = "LOSHU_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Exit with 0 if the service at this host and port is healthy, else with 1
    Healthcheck,
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            // Keep what went wrong, on one line, and drop the usage that follows it.
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            eprintln!("loshu: {}", cause.split_whitespace().collect::<Vec<_>>().join(" "));
            return ExitCode::from(2);
        }
    };
    let outcome = match cli.command {
        Some(Command::Healthcheck) => loshu::healthcheck(&cli.host, cli.port).map_err(Into::into),
        None => run(&cli),
    };
    outcome
        .inspect_err(|error| _ = writeln!(io::stderr(), "loshu: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(cli: &Cli) -> Result<(), Box<dyn Error>> {
    allocator::configure();
    let log = Log::start(cli.log_format)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .thread_keep_alive(allocator::KEEP_IDLE)
        .on_thread_park(allocator::before_sleep)
        .build()?;
    let served = runtime.block_on(async {
        let stop = stop_signal()?;
        let listener = (listen(&cli.host, cli.port).await)
            .map_err(|why| format!("cannot listen on {}:{}: {why}", cli.host, cli.port))?;
        tracing::info!("listening on http://{}", listener.local_addr()?);
        open_files::raise_limit(cli.max_connections);
        let grace = Duration::from_millis(cli.shutdown_timeout_ms.into());
        loshu::serve(listener, &cli.config, cli.max_connections, grace, log.dropped_lines(), stop)
            .await;
        Ok(())
    });
    // Whatever still runs has outlived the shutdown timeout, and has no caller left.
    runtime.shutdown_background();
    served
}

/// `TcpListener::bind` has a backlog of 128, which a burst of callers overflows.
async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let address =
        tokio::net::lookup_host((host, port)).await?.next().ok_or(io::ErrorKind::NotFound)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Listens from now on, so that a signal just after the start is not lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
