// What strand.vert hands on, apart from `position`.
layout(location = 1) in vec2 place;
layout(location = 2) in vec2 normal;
layout(location = 3) in vec4 girth;
layout(location = 4) in vec2 stuff;
layout(location = 5) in vec2 travel;
