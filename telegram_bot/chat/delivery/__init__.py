"""Getting screens to Telegram, within its budgets and through its errors."""
