#pragma once

/// Marks what the shared library offers. All else in it is hidden.
#define GRIDRUN_EXPORT [[gnu::visibility("default")]]
