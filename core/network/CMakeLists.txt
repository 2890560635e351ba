add_subdirectory(trainer)

flowsieve_library(network
    SOURCES autoencoder.cpp network.cpp training.cpp
    PUBLIC flowsieve::features)
target_compile_definitions(flowsieve_network PRIVATE
    FLOWSIEVE_TRAINER="../${FLOWSIEVE_MODULE_DIR}/$<TARGET_FILE_NAME:flowsieve_trainer>")
add_dependencies(flowsieve_network flowsieve_trainer)
