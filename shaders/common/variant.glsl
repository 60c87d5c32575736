// The renderer makes these two constants as it compiles each variant, so the driver drops the
// branches that are not taken. As uniforms they keep every branch, so one validation of a shader
// holds for all its variants. That is why no shader may use the preprocessor's conditions.
#include "shared/variant.glsl"

uniform uint writes;  // One of the output_ constants.
uniform Features has;
