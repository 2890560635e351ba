flowsieve_library(operations
    SOURCES checksums.cpp
        dataset.cpp evaluate.cpp export.cpp incidents.cpp optional_workspace.cpp score.cpp train.cpp
    PUBLIC flowsieve::simulate flowsieve::workspace)
