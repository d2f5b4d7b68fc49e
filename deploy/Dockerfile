# gloam-server alone. From the top of the checkout:
#   docker build --file deploy/Dockerfile --tag gloam-server .

FROM debian:12-slim AS build
COPY . /gloam
RUN apt-get update && /gloam/package --server

FROM debian:12-slim
COPY --from=build /gloam/build/server/packages/ /packages/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends /packages/*.deb \
    && rm -rf /packages /var/lib/apt/lists/*
USER 65534:65534
EXPOSE 7813/udp
ENTRYPOINT ["/usr/bin/gloam-server"]
