# From the repository's root: docker build --file deploy/Dockerfile --tag stolik .
FROM python:3.14-slim AS build
RUN python -m venv /opt/stolik
WORKDIR /source
# The dependencies have a layer of their own, which a change to Stolik leaves alone.
COPY requirements.txt .
RUN /opt/stolik/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/stolik/bin/pip install --no-cache-dir --no-deps .

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data stolik \
    && install --directory --owner stolik --group stolik --mode 700 /data
COPY --from=build /opt/stolik /opt/stolik
ENV PATH=/opt/stolik/bin:$PATH \
    XDG_DATA_HOME=/data \
    STOLIK_HOST=0.0.0.0 \
    STOLIK_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen('http://127.0.0.1:' + os.environ['STOLIK_PORT'] + '/healthz', timeout=4)"]
CMD ["stolik", "serve"]
