// Shows what a retrained model would change, before it is adopted.
#pragma once

#include "core/operations/retrain.h"

#include <QDialog>

class QLineEdit;

namespace flowsieve {

class RetrainDialog : public QDialog
{
    Q_OBJECT

public:
    RetrainDialog(const Retraining& retraining, const QString& suggestedName, QWidget* parent);

    QString modelName() const;

private:
    QLineEdit* m_name;
};

} // namespace flowsieve
