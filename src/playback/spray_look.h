#pragma once

#include "frame/spray_look.h"
