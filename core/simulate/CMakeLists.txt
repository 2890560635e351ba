flowsieve_library(simulate
    SOURCES exchange.cpp netflow_row.cpp office.cpp office_attacks.cpp office_network.cpp office_work.cpp
        scenario.cpp
    PUBLIC flowsieve::base)
