flowsieve_library(model
    SOURCES calibration.cpp detector.cpp model.cpp model_file.cpp settings.cpp stage_cache.cpp
            trained_member.cpp training.cpp
    PUBLIC flowsieve::capture flowsieve::detect flowsieve::filter)
