# The harness is compiled with each model, by sim/models. These targets are never built: they put the
# files in compile_commands.json, beside a small design's generated code, for editors and clang-tidy.
if(NOT RAYCASTER_TESTS)
  return()
endif()

execute_process(COMMAND verilator --getenv VERILATOR_ROOT OUTPUT_VARIABLE verilator_root
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

function(harness_sample target folder design)
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}_model)
  execute_process(COMMAND verilator --cc --prefix Vmodel --Mdir ${generated} --trace-fst --coverage
                          ${design}
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/designs OUTPUT_QUIET
                  COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB logic RELATIVE ${generated} ${generated}/Vmodel___024root__*0.cpp)
  list(TRANSFORM logic REPLACE "(.+)" "#include \"\\1\"\n")
  file(WRITE ${generated}/model_hot.inc "#include \"Vmodel__Syms.h\"\n" ${logic})
  file(WRITE ${generated}/model_cold.inc "#include \"Vmodel__Syms.h\"\n")

  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${target} SYSTEM PRIVATE ${generated} ${verilator_root}/include
                             ${verilator_root}/include/vltstd)
  target_include_directories(${target} PRIVATE . ../generated/fast_path)
  target_compile_definitions(${target} PRIVATE RAYCASTER_DIRECT=true RAYCASTER_CLOCK_IS_DATA=false
                             RAYCASTER_FALLING_EDGE=false RAYCASTER_LARGE=false
                             RAYCASTER_STATE=false VM_TRACE=1 VM_COVERAGE=1)
endfunction()

harness_sample(harness . simple/simple.v)
