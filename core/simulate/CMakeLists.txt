flowsieve_library(simulate
    SOURCES
        cabin.cpp cabin_attacks.cpp cabin_network.cpp cabin_work.cpp exchange.cpp office.cpp office_attacks.cpp
        office_network.cpp office_work.cpp payloads.cpp probe.cpp recording.cpp scenario.cpp some_ip.cpp
        timeline.cpp wire.cpp
    PUBLIC flowsieve::capture)
