// Asks for a note, with room to write one.
#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace flowsieve {

/// Enter saves it, and Shift+Enter begins a line. Nothing if it was cancelled.
std::optional<QString> editNote(QWidget* parent, const QString& prompt, const QString& note);

} // namespace flowsieve
