#pragma once

#include "editor/file_browser.h"
#include "editor/questions.h"

/// The modal dialogs. Each draws nothing unless it is open.
namespace springwater::ui {

void draw_file_browser(FileBrowser& browser);
void draw_question(Questions& questions);
/// Lists the mouse's uses and the shortcuts.
void draw_help(bool opening);

}  // namespace springwater::ui
