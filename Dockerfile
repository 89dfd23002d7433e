ARG BUILDER=rust:1.95-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /loshu
COPY Cargo.toml Cargo.lock LICENSE NOTICES.txt openapi.yaml ./
COPY benches benches
COPY src src
# With the target named, only the service is linked statically, and not the compiler's macros.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$target" \
    && cp "target/$target/release/loshu" /usr/local/bin/loshu
# The C library is linked in, so its licence goes with the binary.
RUN mkdir /licenses && cp LICENSE NOTICES.txt /usr/share/common-licenses/LGPL-2.1 /licenses \
    && cp /usr/share/doc/libc6/copyright /licenses/glibc-copyright \
    && dpkg-query --show libc6 >/licenses/glibc-version

FROM scratch
COPY --from=build /usr/local/bin/loshu /loshu
COPY --from=build /licenses /licenses
COPY LICENSE /LICENSE
USER 65532:65532
ENV LOSHU_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s CMD ["/loshu", "healthcheck"]
ENTRYPOINT ["/loshu"]
