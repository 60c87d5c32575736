# Compiles files into the program. Included, it defines springwater_embed(); run as a script, it
# writes the C++ source that the function asks for.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    # Defines `std::span<const EmbeddedFile> springwater::<function>()` in `target`. Each file is
    # named by its path from ROOT, or by its bare name if there is no ROOT.
    function(springwater_embed target function)
        cmake_parse_arguments(PARSE_ARGV 2 arg "" ROOT FILES)
        set(output ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
        add_custom_command(
            OUTPUT ${output}
            COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DROOT=${arg_ROOT}
                    "-DFILES=${arg_FILES}" -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${arg_FILES} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            COMMENT "Embedding ${function}"
            VERBATIM)
        # Without a target of its own, the command would wait for all that `target` links.
        add_custom_target(embed_${function} DEPENDS ${output})
        add_dependencies(${target} embed_${function})
        target_sources(${target} PRIVATE ${output})
        set_source_files_properties(${output} PROPERTIES
            COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
    endfunction()
    return()
endif()

set(rows "")
foreach(file IN LISTS FILES)
    if(ROOT)
        file(RELATIVE_PATH name ${ROOT} ${file})
    else()
        cmake_path(GET file FILENAME name)
    endif()
    file(SIZE ${file} size)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"io/embedded.h\"
namespace springwater {
std::span<const EmbeddedFile> ${FUNCTION}() {
    static constexpr EmbeddedFile files[] = {
${rows}    };
    return files;
}
}
")
