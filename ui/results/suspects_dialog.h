// Lists the training rows that look suspect, to look at them or to train again without them.
#pragma once

#include "core/model/suspects.h"

#include <QDialog>

class QCheckBox;

namespace flowsieve {

/// Accepted if the user wants to train again.
class SuspectsDialog : public QDialog
{
    Q_OBJECT

public:
    SuspectsDialog(std::span<const Suspect> suspects, const Settings& settings, QWidget* parent = nullptr);

    /// Those that it was given, which now also exclude the ticked rows.
    Settings settings() const;

signals:
    /// The dialog has closed by then.
    void rowsRequested(const QString& filter);

private:
    Settings m_settings;
    std::vector<std::pair<QCheckBox*, QString>> m_filters;
};

} // namespace flowsieve
