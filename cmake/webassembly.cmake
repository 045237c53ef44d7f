# The library's dependencies under emscripten. All are headers alone, taken from this machine. Its
# whole include folder would hide emscripten's own C library, so only these are linked in.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp fmt/format.h nlohmann/json.hpp utf8.h utf8/core.h)
  string(REGEX MATCH "^[^/]+" name ${header})
  find_path(${name}_FOLDER ${header} PATHS /usr/local/include /usr/include PATH_SUFFIXES utf8cpp
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${name}_FOLDER}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
add_library(coinwise_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(coinwise_headers INTERFACE ${headers})
target_link_libraries(coinwise PUBLIC coinwise_headers)
target_compile_definitions(coinwise PUBLIC FMT_HEADER_ONLY)
target_compile_options(coinwise PUBLIC -fwasm-exceptions -Oz)

# Small code, except where the searches spend their time.
coinwise_compile_apart(-O2 "^(weigh/(solve|check)/|game/[^/]+$)")
