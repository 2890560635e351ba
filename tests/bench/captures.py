"""Writes a pcap file of generated TCP connections: captures.py FILE FLOWS PACKETS_IN_EACH

Each has a handshake, then data with its acknowledgements, and ends in a reset. Two hundred are open at a time.
"""

import struct
import sys

import numpy as np

AT_A_TIME = 200
PAYLOAD = 46
SYN, RST, ACK = 0x02, 0x04, 0x10
RECORD = np.dtype(
    [("seconds", "<u4"), ("micros", "<u4"), ("captured", "<u4"), ("on_wire", "<u4")]
    + [("macs", "V12"), ("ether_type", ">u2")]
    + [("version", ">u2"), ("ip_length", ">u2"), ("fragment", ">u4"), ("ttl", "u1"), ("protocol", "u1")]
    + [("ip_sum", ">u2"), ("source", ">u4"), ("target", ">u4")]
    + [("source_port", ">u2"), ("target_port", ">u2"), ("sequence", ">u4"), ("acknowledged", ">u4")]
    + [("offset", "u1"), ("flags", "u1"), ("window", ">u2"), ("tcp_sum", ">u4"), ("payload", "u1", PAYLOAD)]
)


def records(numbers: np.ndarray, packets: int) -> np.ndarray:
    flow = numbers // (AT_A_TIME * packets) * AT_A_TIME + numbers % AT_A_TIME
    step = numbers // AT_A_TIME % packets
    is_reply = step % 2 == 1
    has_data = (step >= 2) & (step < packets - 1)
    client, server = 0x0A000000 + flow % 50_000, 0xC6336400 + flow % 251
    client_port, server_port = 1024 + flow % 60_001, np.array([80, 443, 22, 8080])[flow % 4]

    made = np.zeros(len(numbers), RECORD)
    made["seconds"], made["micros"] = np.divmod(1_700_000_000 * 10**6 + 20 * numbers, 10**6)
    made["captured"] = made["on_wire"] = RECORD.itemsize - 16
    made["ether_type"], made["version"], made["ttl"], made["protocol"] = 0x0800, 0x4500, 64, 6
    made["ip_length"] = 40 + PAYLOAD * has_data  # in the others, the payload is padding
    made["source"], made["target"] = np.where(is_reply, [server, client], [client, server])
    made["source_port"], made["target_port"] = np.where(is_reply, [server_port, client_port], [client_port, server_port])
    made["sequence"] = np.where(step < 2, 0, 1 + PAYLOAD * (step // 2 - 1))
    made["acknowledged"] = np.where(step < 1, 0, 1 + PAYLOAD * ((step - 1) // 2))
    made["flags"] = np.select([step == 0, step == 1, step == packets - 1], [SYN, SYN | ACK, RST], ACK)
    made["offset"], made["window"] = 0x50, 65_535
    made["payload"] = np.random.default_rng(numbers[0]).integers(256, size=(len(numbers), PAYLOAD), dtype="u1")
    return made


def main() -> None:
    path, flows, packets = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    with open(path, "wb") as file:
        file.write(struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, 65_535, 1))
        for first in range(0, flows * packets, 500_000):
            records(np.arange(first, min(first + 500_000, flows * packets)), packets).tofile(file)


if __name__ == "__main__":
    main()
