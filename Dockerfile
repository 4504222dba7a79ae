# docker build -t fairy-race .
# docker run -p 3000:3000 -v fairy-race:/data fairy-race

# This image has Node.js, curl and a C compiler; scripts/build fetches the rest.
FROM node:22-bookworm AS build
WORKDIR /fairy-race
COPY . .
RUN scripts/build

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 fairy-race && install -d -o fairy-race /data
COPY --from=build /fairy-race/dist/fairy-race /usr/local/bin/
USER 10001
ENV FAIRY_RACE_ADDR=0.0.0.0:3000 FAIRY_RACE_DATABASE=sqlite:/data/games.db FAIRY_RACE_LOG_JSON=true
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["fairy-race"]
CMD ["serve"]
