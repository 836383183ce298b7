"""Redis with a password and TLS, under Sentinel, and as a three-node Cluster, all on loopback."""

from contextlib import ExitStack, contextmanager

from tests.support.processes import Redis, eventually, free_port, need, run

PASSWORD = "open sesame/@"
IN_URL = "open%20sesame%2F%40"
GUARDED = ("--requirepass", PASSWORD, "--masterauth", PASSWORD)


@contextmanager
def tls(folder):
    key, certificate, port = folder / "key.pem", folder / "certificate.pem", free_port()
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"]
    make = [need("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate]
    run(*make, *names)
    options = ["--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"]
    with Redis(folder, *GUARDED, *options, password=PASSWORD):
        yield {"REDIS_URL": f"rediss://:{IN_URL}@127.0.0.1:{port}/0?ssl_ca_certs={certificate}"}


@contextmanager
def cluster(folder):
    options = (*GUARDED, "--cluster-enabled", "yes", "--cluster-node-timeout", 5000)
    with ExitStack() as stack:
        nodes = [stack.enter_context(Redis(folder / name, *options, password=PASSWORD)) for name in "abc"]
        for place, node in enumerate(nodes):
            node.client.execute_command("CLUSTER ADDSLOTS", *range(place * 5462, min((place + 1) * 5462, 16384)))
            node.client.execute_command("CLUSTER SET-CONFIG-EPOCH", place + 1)
        for node in nodes[1:]:
            node.client.execute_command("CLUSTER MEET", "127.0.0.1", nodes[0].port)
        eventually(lambda: all(node.client.cluster("INFO")["cluster_state"] == "ok" for node in nodes), 40)
        yield _environment("cluster", nodes), nodes


@contextmanager
def sentinel(folder):
    """Yields the settings, the master and its replica."""
    with ExitStack() as stack:
        master = stack.enter_context(Redis(folder / "a", *GUARDED, "--repl-diskless-sync-delay", 0, password=PASSWORD))
        following = ("--replicaof", "127.0.0.1", master.port)
        replica = stack.enter_context(Redis(folder / "b", *GUARDED, *following, password=PASSWORD))
        eventually(lambda: replica.client.info("replication")["master_link_status"] == "up")
        sentinels = []
        for name in "xyz":
            config = folder / f"{name}.conf"
            config.write_text(
                f"requirepass watch\nsentinel monitor dice 127.0.0.1 {master.port} 2\n"
                f'sentinel auth-pass dice "{PASSWORD}"\n'
                "sentinel down-after-milliseconds dice 2000\nsentinel failover-timeout dice 3000\n"
            )
            sentinels.append(stack.enter_context(Redis(folder / name, "--sentinel", config=config, password="watch")))
        for one in sentinels:
            eventually(lambda one=one: one.client.sentinel_master("dice")["num-other-sentinels"] == 2)
            eventually(lambda one=one: one.client.sentinel_slaves("dice"))
        names = {"DICEREFEREE_SENTINEL_MASTER": "dice", "DICEREFEREE_SENTINEL_PASSWORD": "watch"}
        yield _environment("sentinel", sentinels) | names, master, replica


def _environment(mode, nodes):
    return {
        "REDIS_URL": f"redis://:{IN_URL}@127.0.0.1:{nodes[0].port}",
        "DICEREFEREE_REDIS_MODE": mode,
        "DICEREFEREE_REDIS_NODES": ",".join(f"127.0.0.1:{node.port}" for node in nodes[1:]),
    }
