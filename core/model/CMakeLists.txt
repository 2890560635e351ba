flowsieve_library(model
    SOURCES bounded_cbor.cpp calibration.cpp choices.cpp combination.cpp detector.cpp disclosure.cpp
            kept_model.cpp model.cpp model_file.cpp screening.cpp settings.cpp stage_cache.cpp suspects.cpp
            tail_scale.cpp trained_member.cpp training.cpp training_rows.cpp witnesses.cpp
    PUBLIC flowsieve::capture flowsieve::detect flowsieve::filter)
