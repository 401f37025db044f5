// The supervisor's executable is built in, so that gridrun is one file wherever it is copied.

asm(".pushsection .rodata\n"
    ".globl gridrun_supervisor_start, gridrun_supervisor_end\n"
    "gridrun_supervisor_start: .incbin \"" GRIDRUN_SUPERVISOR
    "\"\n"
    "gridrun_supervisor_end:\n"
    ".popsection");
