// Everything that device code may call without including a header.
#pragma once

#include <vector_types.h>
