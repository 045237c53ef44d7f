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
target_include_directories(coinwise SYSTEM PUBLIC ${headers})
target_compile_definitions(coinwise PUBLIC FMT_HEADER_ONLY)
target_compile_options(coinwise PUBLIC -fwasm-exceptions -Oz)

# Small code, except where the searches spend their time.
coinwise_folder_options(-O2 weigh_search weigh_general weigh_two_fakes weigh_check game)
