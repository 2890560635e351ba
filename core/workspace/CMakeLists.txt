find_package(SQLite3 REQUIRED)

flowsieve_library(workspace
    SOURCES cells.cpp datasets.cpp file_locks.cpp decisions.cpp filtering.cpp flow_view.cpp held_flows.cpp models.cpp
            run_details.cpp runs.cpp schema.cpp sqlite.cpp workspace.cpp format.cpp soundness.cpp
    PUBLIC flowsieve::evaluate flowsieve::ingest flowsieve::triage
    PRIVATE SQLite::SQLite3)
