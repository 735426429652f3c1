## Solvers
