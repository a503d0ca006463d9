FROM python:3.13-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/unobaz && /opt/unobaz/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 unobaz && install -d -o unobaz -m 700 /data
COPY --from=build /opt/unobaz /opt/unobaz
ENV PATH=/opt/unobaz/bin:$PATH HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
# http.client, since urllib would send this request to any proxy that the environment names.
HEALTHCHECK --interval=15s --timeout=8s --start-period=30s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["unobaz"]
CMD ["run"]
