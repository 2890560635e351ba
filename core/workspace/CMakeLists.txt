find_package(SQLite3 REQUIRED)

flowsieve_library(workspace
    SOURCES cells.cpp datasets.cpp decisions.cpp file_locks.cpp filtering.cpp flow_view.cpp format.cpp
            held_flows.cpp models.cpp run_details.cpp runs.cpp schema.cpp soundness.cpp sqlite.cpp workspace.cpp
    PUBLIC flowsieve::evaluate flowsieve::ingest flowsieve::triage
    PRIVATE SQLite::SQLite3)
