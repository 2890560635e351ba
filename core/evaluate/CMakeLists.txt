flowsieve_library(evaluate
    SOURCES evaluation.cpp fold_run.cpp measures.cpp ranking.cpp splits.cpp studies.cpp sweep.cpp tally.cpp
    PUBLIC flowsieve::model)
