#include "scene/table/schema.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("each kind of thing has its own section, and each list's things have names") {
    CHECK(sections().back().kind == ItemKind::exported);
    for (const Section& part : sections()) {
        CAPTURE(part.key);
        CHECK(&section(part.kind) == &part);
        CHECK((part.find(Role::name) != nullptr) == part.list.has_value());
    }
}

TEST_CASE("a parameter is found by its member or its role") {
    CHECK(parameter_of<&PoolDef::left>().key == "left");
    CHECK(parameter_of<&PoolDef::material>().key == "material");
    CHECK(parameter_of<&Look::color>().key == "look.color");
    CHECK(parameter_of<&BodyDef::angle>().is<&BodyDef::position, &BodyDef::angle>());
    CHECK_FALSE(parameter_of<&RainDef::left>().is<&PoolDef::left>());
    CHECK(section(ItemKind::body).at(Role::duration).key == "lifetime");
    CHECK(section(ItemKind::rain).at(Role::duration).is<&SourceDef::duration>());
    CHECK(section(ItemKind::rain).find(Role::position) == nullptr);
}

TEST_CASE("a row affects the motion unless it, its group or its section says otherwise") {
    CHECK(parameter_of<&BodyDef::z>().affects == Affects::motion);
    CHECK(parameter_of<&Look::foam>().affects == Affects::motion);
    CHECK(parameter_of<&Look::bubbles>().affects == Affects::motion);
    CHECK(parameter_of<&PoolDef::material>().affects == Affects::motion);
    CHECK(parameter_of<&BodyDef::color>().affects == Affects::look);
    CHECK(parameter_of<&Look::glow>().affects == Affects::look);
    CHECK(parameter_of<&CameraDef::width>().affects == Affects::look);
}

}  // namespace springwater::test
