# 3.13 is the newest Python that gensim has a wheel for.
FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir /source
RUN useradd --create-home --uid 1000 lexcore && install -d -o lexcore /data

USER lexcore
ENV LEXCORE_WORK=/data LEXCORE_CACHE=/data/downloads
VOLUME /data
EXPOSE 8501

# Options after the image's name are added to these.
ENTRYPOINT ["lexcore", "app", "--no-browser", "--listen", "0.0.0.0", "--port", "8501", "--allow-host", "localhost"]
