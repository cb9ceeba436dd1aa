# CPack runs this for each package, once the files are installed and before it packs them.

if(CPACK_GENERATOR STREQUAL "TGZ")
    execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/complete_archive.sh" "${CPACK_TEMPORARY_DIRECTORY}"
                            "${CPACK_QT_PLUGIN_FOLDER}" "${CPACK_QT_TRANSLATION_FOLDER}" COMMAND_ERROR_IS_FATAL ANY)
endif()
