# The commands as WebAssembly, then the page round them: build/coinwise.html.
add_executable(engine)
coinwise_sources(engine bridge)
target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(engine PRIVATE coinwise_commands)
if(NOT EMSCRIPTEN)  # the linter alone wants it
  set_target_properties(engine PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# The page packs the module, so a slow pass of wasm-opt would save little: hence -O1.
target_link_options(engine PRIVATE
  -O1 -fwasm-exceptions --no-entry -Wl,--strip-all -sMODULARIZE=1 -sEXPORT_NAME=createEngine
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT=1
  -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=5MB -sEXPORTED_FUNCTIONS=_coinwise_call
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

set(packages ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${packages} COMMAND npm ci DEPENDS package-lock.json
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

set(types ${CMAKE_CURRENT_SOURCE_DIR}/types/generated.ts)
add_custom_command(OUTPUT ${types}
  COMMAND ${CMAKE_COMMAND} -E env ENGINE_FOLDER=${CMAKE_CURRENT_BINARY_DIR} npm run --silent types
  DEPENDS engine ${packages} types/generate.ts types/samples.ts types/shapes.ts
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*)
cmake_path(SET page NORMALIZE ${PROJECT_BINARY_DIR}/../coinwise.html)
add_custom_command(OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -E env ENGINE_FOLDER=${CMAKE_CURRENT_BINARY_DIR}
          PAGE_FOLDER=${PROJECT_BINARY_DIR}/.. npm run --silent build
  DEPENDS engine ${packages} ${page_sources} index.html vite.config.ts
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(page ALL DEPENDS ${page} ${types})
