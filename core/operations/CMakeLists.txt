flowsieve_library(operations
    SOURCES checksums.cpp convert.cpp dataset.cpp evaluate.cpp export.cpp incidents.cpp model_input.cpp
            optional_workspace.cpp packets.cpp regimes.cpp retrain.cpp score.cpp train.cpp
    PUBLIC flowsieve::simulate flowsieve::workspace)
