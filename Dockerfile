# This base has a compiler, for gunicorn's faster HTTP parser. The image itself has none.
FROM python:3.11-bookworm AS build
WORKDIR /src
RUN python -m venv /opt/dicereferee
COPY requirements.txt ./
RUN /opt/dicereferee/bin/pip install --no-cache-dir -r requirements.txt 'gunicorn[fast]'
COPY pyproject.toml README.md LICENSE ./
COPY service service
RUN /opt/dicereferee/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home dicereferee && install -d -o dicereferee /data
COPY --from=build /opt/dicereferee /opt/dicereferee
ENV PATH=/opt/dicereferee/bin:$PATH DICEREFEREE_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health', timeout=4)"]
CMD ["dicereferee", "serve", "--host", "0.0.0.0", "--port", "8000"]
