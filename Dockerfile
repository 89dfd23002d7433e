ARG BUILDER=rust:1.95-slim-bookworm

# The compiler runs on the machine that builds, whatever platform the image is for.
FROM --platform=$BUILDPLATFORM ${BUILDER} AS build
ARG TARGETARCH
WORKDIR /loshu
# hadolint ignore=DL3008
RUN case "$TARGETARCH" in amd64) cpu=x86_64 ;; arm64) cpu=aarch64 ;; *) exit 1 ;; esac \
    && echo "$cpu" >/cpu && echo libc6 >/libc \
    && if [ "$TARGETARCH" != "$(dpkg --print-architecture)" ]; then \
        echo "libc6-$TARGETARCH-cross" >/libc \
        && apt-get update \
        && apt-get install -y --no-install-recommends "crossbuild-essential-$TARGETARCH" \
        && rm -rf /var/lib/apt/lists/* \
        && rustup target add "$cpu-unknown-linux-gnu"; \
    fi
COPY Cargo.toml Cargo.lock LICENSE NOTICES.txt openapi.yaml ./
COPY benches benches
COPY src src
# With the target named, only the service is linked statically, and not the compiler's macros.
RUN target="$(cat /cpu)-unknown-linux-gnu" \
    && RUSTFLAGS="-C target-feature=+crt-static -C linker=$(cat /cpu)-linux-gnu-gcc" \
        cargo build --release --locked --target "$target" \
    && cp "target/$target/release/loshu" /usr/local/bin/loshu
# The C library is linked in, so its licence goes with the binary.
RUN mkdir /licenses && cp LICENSE NOTICES.txt /usr/share/common-licenses/LGPL-2.1 /licenses \
    && cp /usr/share/doc/libc6/copyright /licenses/glibc-copyright \
    && dpkg-query --show "$(cat /libc)" >/licenses/glibc-version

FROM scratch
COPY --from=build /usr/local/bin/loshu /loshu
COPY --from=build /licenses /licenses
COPY LICENSE /LICENSE
USER 65532:65532
ENV LOSHU_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s CMD ["/loshu", "healthcheck"]
ENTRYPOINT ["/loshu"]
