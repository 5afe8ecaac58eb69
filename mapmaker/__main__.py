from mapmaker import caesar

caesar.build()
