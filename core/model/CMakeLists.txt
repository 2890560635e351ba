flowsieve_library(model
    SOURCES calibration.cpp choices.cpp combination.cpp detector.cpp model.cpp model_file.cpp screening.cpp
            settings.cpp stage_cache.cpp suspects.cpp tail_scale.cpp trained_member.cpp training.cpp
            kept_model.cpp training_rows.cpp witnesses.cpp bounded_cbor.cpp disclosure.cpp
    PUBLIC flowsieve::capture flowsieve::detect flowsieve::filter)
