flowsieve_library(operations
    SOURCES checksums.cpp convert.cpp model_input.cpp
        dataset.cpp evaluate.cpp export.cpp incidents.cpp optional_workspace.cpp score.cpp train.cpp
    PUBLIC flowsieve::simulate flowsieve::workspace)
