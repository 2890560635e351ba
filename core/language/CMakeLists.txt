find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

flowsieve_library(language SOURCES language.cpp PUBLIC flowsieve::base)

# Not qt_add_translations(): its update target would lose strings that translations/update.sh finds.
foreach(language de en)
    set(source ${PROJECT_SOURCE_DIR}/translations/flowsieve_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/flowsieve_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source}
        COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
    list(APPEND catalogues ${compiled})
endforeach()
qt_add_resources(flowsieve_language translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
