//! A socket that gives up on a caller who stops reading, and closes without losing a reply.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep_until, timeout};

use super::memory::KIB;
use super::transfer_timer::TransferTimer;

/// While lingering, so long a silence means that the caller has sent all it will.
const QUIET: Duration = Duration::from_secs(1);

/// So few bytes are copied into one piece, since the kernel takes longer over two.
const SHORT_REPLY: usize = 512;

pub struct Stream {
    socket: TcpStream,
    stall_timeout: Duration,
    timer: TransferTimer,
    /// Set while a write is blocked.
    alarm: Option<Pin<Box<Sleep>>>,
}

impl Stream {
    pub fn new(socket: TcpStream, stall_timeout: Duration) -> Self {
        // Both options only tune the socket, so it is served even where they fail.
        let _ = socket.set_nodelay(true);
        // Linux otherwise wakes a writer only when megabytes have drained, and a slow but steady
        // reader would look like one who has stopped.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&socket).set_tcp_notsent_lowat(128 * KIB as u32);
        Self { socket, stall_timeout, timer: TransferTimer::new(stall_timeout), alarm: None }
    }

    /// Discards what the caller is still sending. To close on unread bytes would reset the
    /// connection, and a caller in the middle of an upload would never see why it was refused.
    pub async fn linger(mut self) {
        let mut buffer = vec![0; 16 * KIB];
        let drain = async {
            while let Ok(Ok(1..)) = timeout(QUIET, self.socket.read(&mut buffer)).await {}
        };
        let _ = timeout(self.stall_timeout, drain).await;
    }

    fn timed(
        &mut self,
        context: &mut Context<'_>,
        written: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(result) = &written {
            self.timer.advance(*result.as_ref().unwrap_or(&0));
            self.alarm = None;
            return written;
        }
        let alarm = self.alarm.get_or_insert_with(|| Box::pin(sleep_until(self.timer.wait())));
        ready!(alarm.as_mut().poll(context));
        // Drop what is unsent too, or the kernel would go on offering it.
        let _ = socket2::SockRef::from(&self.socket).set_linger(Some(Duration::ZERO));
        Poll::Ready(Err(io::Error::new(io::ErrorKind::TimedOut, "the caller stopped reading")))
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(context, buffer)
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let (socket, mut joined) = (Pin::new(&mut self.socket), [0; SHORT_REPLY]);
        let written = match slices {
            [head, body] if head.len() + body.len() <= SHORT_REPLY => {
                joined[..head.len()].copy_from_slice(head);
                joined[head.len()..][..body.len()].copy_from_slice(body);
                socket.poll_write(context, &joined[..head.len() + body.len()])
            }
            _ => socket.poll_write_vectored(context, slices),
        };
        self.timed(context, written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
