"""Redis with a password and TLS, under Sentinel, and as a three-node Cluster, all on loopback."""

from contextlib import ExitStack, contextmanager
from itertools import combinations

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


class _Topology(ExitStack):
    def __enter__(self):
        try:
            self.set_up()
        except BaseException:
            self.close()
            raise
        return self

    def start(self, name, *options):
        eager = ("--repl-diskless-sync-delay", 0)
        return self.enter_context(Redis(self.folder / name, *GUARDED, *eager, *options, password=PASSWORD))

    def masters(self):
        return [node for node in self.nodes if node.family() and node.client.role()[0] == b"master"]

    def replicas_of(self, master):
        ports = [int(port) for _, port, _ in master.client.role()[2]]
        return [node for node in self.nodes if node.port in ports]


class Cluster(_Topology):
    """Three masters. The first has that many replicas."""

    def __init__(self, folder, replicas=0):
        super().__init__()
        self.folder, self.replicas = folder, replicas

    def set_up(self):
        options = (
            "--cluster-enabled",
            "yes",
            "--cluster-node-timeout",
            3000,
            "--cluster-allow-replica-migration",
            "no",
        )
        self.nodes = nodes = [self.start(str(number), *options) for number in range(3 + self.replicas)]
        for place, node in enumerate(nodes[:3]):
            node.client.execute_command("CLUSTER ADDSLOTS", *range(place * 5462, min((place + 1) * 5462, 16384)))
            node.client.execute_command("CLUSTER SET-CONFIG-EPOCH", place + 1)
        for one, other in combinations(nodes, 2):
            other.client.execute_command("CLUSTER MEET", "127.0.0.1", one.port)
        first = nodes[0].client.execute_command("CLUSTER MYID")
        for node in nodes[3:]:
            eventually(lambda node=node: node.client.execute_command("CLUSTER REPLICATE", first))
        self.settle()
        self.environment = _environment("cluster", nodes)

    def master(self):
        (master,) = (node for node in self.masters() if node not in self.nodes[1:3])
        return master

    def settle(self):
        def agrees(node):
            flags = [one["flags"] for one in node.client.cluster("NODES").values()]
            healthy = node.client.cluster("INFO")["cluster_state"] == "ok" and not any("fail" in one for one in flags)
            return healthy and sum("slave" in one for one in flags) == self.replicas

        eventually(lambda: all(map(agrees, self.nodes)) and len(self.replicas_of(self.master())) == self.replicas, 60)

    def fail_over(self):
        self.replicas_of(self.master())[-1].client.execute_command("CLUSTER FAILOVER")


class Sentinel(_Topology):
    def __init__(self, folder, replicas=1):
        super().__init__()
        self.folder, self.replicas = folder, replicas

    def set_up(self):
        self.nodes = [master := self.start("master")]
        self.nodes += [self.start(str(n), "--replicaof", "127.0.0.1", master.port) for n in range(self.replicas)]
        eventually(lambda: len(self.replicas_of(master)) == self.replicas)
        self.sentinels = []
        for name in "xyz":
            config = self.folder / f"{name}.conf"
            config.write_text(
                f"requirepass watch\nsentinel monitor dice 127.0.0.1 {master.port} 2\n"
                f'sentinel auth-pass dice "{PASSWORD}"\n'
                "sentinel down-after-milliseconds dice 2000\nsentinel failover-timeout dice 3000\n"
            )
            sentinel = Redis(self.folder / name, "--sentinel", config=config, password="watch")
            self.sentinels.append(self.enter_context(sentinel))
        self.settle()
        names = {"DICEREFEREE_SENTINEL_MASTER": "dice", "DICEREFEREE_SENTINEL_PASSWORD": "watch"}
        self.environment = _environment("sentinel", self.sentinels) | names

    def master(self):
        port = self.sentinels[0].client.sentinel_master("dice")["port"]
        return next(node for node in self.nodes if node.port == port)

    def settle(self):
        def agrees(sentinel):
            linked = [one for one in sentinel.client.sentinel_slaves("dice") if one["master-link-status"] == "ok"]
            ours = [one for one in linked if one["master-port"] == self.master().port and one["flags"] == "slave"]
            return len(ours) == self.replicas and sentinel.client.sentinel_master("dice")["num-other-sentinels"] == 2

        eventually(lambda: all(map(agrees, self.sentinels)), 90)

    def fail_over(self):
        # On the last sentinel, while the service asks the first, which is slower to hear of it.
        eventually(lambda: self.sentinels[-1].client.execute_command("SENTINEL FAILOVER", "dice"))


def _environment(mode, nodes):
    return {
        "REDIS_URL": f"redis://:{IN_URL}@127.0.0.1:{nodes[0].port}",
        "DICEREFEREE_REDIS_MODE": mode,
        "DICEREFEREE_REDIS_NODES": ",".join(f"127.0.0.1:{node.port}" for node in nodes[1:]),
    }
