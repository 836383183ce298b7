x-referee: &referee
  build: ..
  environment:
    REDIS_URL: redis://redis:6379/0
    DICEREFEREE_RATE_LIMIT: ${DICEREFEREE_RATE_LIMIT:-600/minute}
    DICEREFEREE_TRUSTED_PROXIES: 172.30.86.0/24
    DICEREFEREE_API_KEYS: ${DICEREFEREE_API_KEYS:-}
    DICEREFEREE_CORS_ORIGINS: ${DICEREFEREE_CORS_ORIGINS:-*}
  depends_on:
    redis:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  nginx:
    image: nginx:1.28-alpine
    ports: ["${PORT:-8000}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: [front]
    depends_on:
      referee-1:
        condition: service_healthy
      referee-2:
        condition: service_healthy
    restart: unless-stopped

  # nginx looks each name up once, so an instance has to keep its address when it is replaced.
  referee-1:
    <<: *referee
    networks:
      front:
        ipv4_address: 172.30.86.201
      store:

  referee-2:
    <<: *referee
    networks:
      front:
        ipv4_address: 172.30.86.202
      store:

  redis:
    image: redis:7.4-alpine
    command: [redis-server, /etc/redis.conf]
    volumes: ["./redis.conf:/etc/redis.conf:ro", "games:/data"]
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.86.0/24
  store:
    internal: true

volumes:
  games:
    name: dicereferee-games
