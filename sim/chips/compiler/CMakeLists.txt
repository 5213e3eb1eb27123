# Compiles each chip into lib/raycaster, and writes the includes that rtl/ needs into generated/.
add_executable(compile_chips main.cpp)
target_link_libraries(compile_chips PRIVATE chips)
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rtl/*
     ${PROJECT_SOURCE_DIR}/sim/models/harness/* ${PROJECT_SOURCE_DIR}/sim/models/generated/fast_path/*)
find_program(VERILATOR verilator REQUIRED)
file(GLOB definitions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sim/chips/*/chip.cpp)
foreach(definition IN LISTS definitions)
  cmake_path(GET definition PARENT_PATH folder)
  cmake_path(GET folder FILENAME chip)
  set(model ${chip}.stamp) # the model's own name depends on the processor
  add_custom_command(OUTPUT ${model} DEPENDS compile_chips ${inputs} ${VERILATOR}
                     COMMAND compile_chips ${chip} ${PROJECT_BINARY_DIR}
                     COMMAND ${CMAKE_COMMAND} -E touch ${model}
                     COMMENT "Compiling the ${chip} chip" VERBATIM)
  list(APPEND models ${model})
endforeach()
add_custom_target(chip_models DEPENDS ${models})
add_dependencies(raycaster chip_models)
install(DIRECTORY ${RAYCASTER_LIB} DESTINATION lib)
