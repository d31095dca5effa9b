"""Human Interface: Be a Better Human. Ids such as HI-ATK-2 and R-27 are explained in docs/rules/human-interface.md."""
