# From the repository's root: docker build -f deploy/Dockerfile -t sameboard .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sameboard && /opt/sameboard/bin/pip install --no-cache-dir -r requirements.txt

FROM python:3.11-slim
COPY --from=build /opt/sameboard /opt/sameboard
RUN useradd --uid 1000 sameboard && install -d -o sameboard -m 0700 /data
USER 1000
ENV PATH=/opt/sameboard/bin:$PATH SAMEBOARD_HOST=0.0.0.0 SAMEBOARD_DB=/data/sameboard.db PORT=8000
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=1m CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ.get('SAMEBOARD_PORT') or os.environ['PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["sameboard", "serve"]
