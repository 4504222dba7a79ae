# docker build -t fairy-race .
# docker run -p 3000:3000 -v fairy-race:/data fairy-race

FROM node:22-bookworm AS build
# That image has Node.js, curl and a C compiler; scripts/build fetches the rest.
WORKDIR /fairy-race
COPY . .
RUN scripts/build

FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 /data
COPY --from=build /fairy-race/dist/fairy-race /usr/local/libexec/fairy-race
COPY deploy/start /usr/local/bin/fairy-race
ENV FAIRY_RACE_DATA=/data FAIRY_RACE_LOG_JSON=true
EXPOSE 3000
ENTRYPOINT ["fairy-race"]
CMD ["serve"]
