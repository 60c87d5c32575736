# Installs the licence of everything that is compiled into the program, whole or as headers. The
# texts are the ones in the Debian packages that it is built from.
set(notices
    box2d=libbox2d-dev cli11=libcli11-dev dear-imgui=libimgui-dev fmt=libfmt-dev
    fork-awesome=fonts-fork-awesome glad=python3-glad glfw=libglfw3-dev glm=libglm-dev
    highway=libhwy-dev inter=fonts-inter libspng=libspng-dev nlohmann-json=nlohmann-json3-dev
    stb=libstb-dev tomlplusplus=libtomlplusplus-dev utfcpp=libutfcpp-dev)
# The notices refer to these and do not repeat them.
set(common_licences Apache-2.0)
if(WIN32)
    list(APPEND notices
         gcc-runtime=g++-mingw-w64-x86-64-posix lcms2=liblcms2-dev libexif=libexif-dev
         libjpeg-turbo=libjpeg62-turbo-dev libuv=libuv1-dev libwebp=libwebp-dev mingw-w64=mingw-w64-x86-64-dev
         zlib=zlib1g-dev)
    list(APPEND common_licences GPL-3 LGPL-2.1)
endif()

function(install_notice name file)
    if(EXISTS ${file})
        file(REAL_PATH ${file} file)
        install(FILES ${file} DESTINATION ${doc_folder}/third-party RENAME ${name}.txt)
    else()
        install(CODE "message(WARNING \"There is no ${file}, so the licence of ${name} is not \
installed. Add it before you give the program to others.\")")
    endif()
endfunction()

foreach(notice IN LISTS notices)
    string(REGEX MATCH "(.*)=(.*)" notice ${notice})
    install_notice(${CMAKE_MATCH_1} /usr/share/doc/${CMAKE_MATCH_2}/copyright)
endforeach()
foreach(licence IN LISTS common_licences)
    install_notice(${licence} /usr/share/common-licenses/${licence})
endforeach()
