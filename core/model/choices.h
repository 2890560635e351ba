// The values that a self-tuning detector worked with, whether it chose them or was given them.
#pragma once

#include <QJsonObject>

namespace flowsieve {

/// Folds may choose differently, so each key has a list of its distinct values.
struct Choices
{
    QJsonObject lists;

    /// One value for each key.
    void add(const QJsonObject& values);

    /// Such as "20" or "0.5–0.8"; empty for a key that it does not have.
    QString textOf(const QString& key) const;

    /// All of them, such as "Layers 96-64-32, Epochs 14–22, γ 0.5".
    QString text() const;
};

} // namespace flowsieve
