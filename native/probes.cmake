# Gives the libraries of a tree the probes of probe.c. CMake reads this after project(), before any library is declared.
function(scotch_check_add_probes)
  foreach(library IN LISTS PROBED_LIBRARIES)
    if(TARGET ${library})
      # These follow the flags of the build type, and so win over them.
      target_compile_options(${library} PRIVATE ${PROBE_FLAGS})
      target_sources(${library} PRIVATE "${PROBE_FOLDER}/probe-${library}.o")
    endif()
  endforeach()
endfunction()

cmake_language(DEFER CALL scotch_check_add_probes)
