flowsieve_library(operations
    SOURCES capture_places.cpp checksums.cpp convert.cpp csv_lines.cpp dataset.cpp ecs_lines.cpp evaluate.cpp
            explain.cpp export.cpp incidents.cpp model_input.cpp optional_workspace.cpp origin.cpp packets.cpp
            regimes.cpp retrain.cpp score.cpp scored_output.cpp train.cpp
    PUBLIC flowsieve::simulate flowsieve::workspace)
